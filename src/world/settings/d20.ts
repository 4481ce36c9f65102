export const D20_SETTINGS = {};
export const D20_WIZARD_SETTINGS = {};
