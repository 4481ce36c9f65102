import { signal } from '@preact/signals';

export const isFileOverPage = signal(false);

const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

export function listenForFiles(): void {
  addEventListener('dragover', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    isFileOverPage.value = true;
  });
  addEventListener('dragleave', (event) => {
    if (event.relatedTarget === null) isFileOverPage.value = false;
  });
  addEventListener('drop', async (event) => {
    isFileOverPage.value = false;
    const [file, ...others] = event.dataTransfer?.files ?? [];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    const { openFile } = await import('../worlds/world-files.ts');
    await openFile(file, ...others);
  });
}
