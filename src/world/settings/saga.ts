export const SAGA_SETTINGS = {};
export const SAGA_WIZARD_SETTINGS = {};
