import type { AppContext } from '../../src-main/app-context.ts';
import type { User } from '../../src-main/shared/user.ts';

export interface DemoPage {
  body?: string | Uint8Array;
  type?: string;
  status?: number;
  headers?: Record<string, string>;
}

/** Request handler of a fictional publisher. `revision` is 0 for the first crawl and 1 afterwards. */
export type DemoSite = (path: string, revision: number) => DemoPage | undefined;

export interface DemoContext {
  app: AppContext;
  user: User;
  /** The real time at which the demo starts. */
  now: number;
  /**
   * Serves `site` at `<name>.localhost` and returns its origin. If seeders share a name, the first response is used.
   */
  serveSite(name: string, site: DemoSite): string;
}

/** Creates one feature's demo data. */
export interface Seeder {
  /** Runs before the first crawl: serves sites and creates sources. */
  beforeCrawls?(context: DemoContext): void | Promise<void>;
  /** Runs between the two crawls: simulates earlier user actions. */
  betweenCrawls?(context: DemoContext): void | Promise<void>;
  /** Runs after the second crawl. */
  afterCrawls?(context: DemoContext): void | Promise<void>;
}
