import { expose } from 'comlink';
import { playRun } from '../../lab/run.ts';

expose(playRun);
