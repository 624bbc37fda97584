import type { HostChecker } from './crawler/host-checker.ts';
import type { OutboundClient } from './crawler/outbound-client.ts';
import type { ArticleService } from './modules/articles/article-service.ts';
import type { Contributions } from './platform/module.ts';
import type { Services } from './platform/services.ts';
import type { JobRunner } from './platform/jobs/job-runner.ts';
import type { Crawler } from './crawler/crawler.ts';
import type { Scheduler } from './crawler/scheduler.ts';
import type { ProxyCredentialService } from './crawler/model/proxy.ts';
import type { Preview, PreviewRequest } from './modules/sources/model/source.ts';

/** The service container passed to modules. The reader has only a part of it: see `createReaderContext`. */
export interface AppContext extends Services {
  crawler: Crawler;
  scheduler: Scheduler;
  jobs: JobRunner;
  articleService: ArticleService;
  hostChecker: HostChecker;
  outboundClient: OutboundClient;
  proxyCredentials: ProxyCredentialService;
  sourceHooks: Contributions['sourceHooks'][];
  /** For `source add`, whose module is below the preview module. */
  previewSource: (request: PreviewRequest) => Promise<Preview>;
  loadUndoHandlers: () => Promise<Contributions['undoHandlers'][]>;
  loadStoredTextFinders: () => Promise<Contributions['storedTextFinders'][]>;
}
