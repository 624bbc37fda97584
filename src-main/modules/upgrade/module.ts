import type { AppModule } from '../../platform/module.ts';

/** Registers nothing: whoever opens a database or a backup passes `upgradeData`. */
export const upgradeModule = {} satisfies AppModule;
