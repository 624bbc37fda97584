import type { Rolldown } from 'vite';

/** In load order. A stage loads the files that match its pattern, and their static imports. */
type Stages = Record<string, RegExp>;

const MAIN_THREAD_STAGES: Stages = {
  commands: /src-main\/(?:modules\/.*commands?|entrypoints\/cli\/main)\.ts$/,
  app: /src-main\/(?:app|modules\/.*\/(?:jobs|importer|import-hook|source-hooks))\.ts$/,
};
const WORKER_STAGES: Stages = {
  worker: /src-main\/.*worker(?:-tasks)?\.ts$/,
  parsers: /src-main\/parsers\//,
  database: /src-main\/platform\/database\//,
};
/** These files await lazy imports at top level, which would deadlock if they shared a chunk with their code. */
const COMPOSITION_ROOT = /src-main\/app(?:-routes)?\.ts$/;

/** Returns `moduleId` and all files from which static imports lead to it. */
function listAncestors(moduleId: string, context: Rolldown.ChunkingContext): string[] {
  const ancestors = new Set([moduleId]);
  for (const id of ancestors)
    context.getModuleInfo(id)?.importers.forEach((importer) => ancestors.add(importer));
  return [...ancestors];
}

/**
 * By default the bundler makes one chunk per set of lazy imports that share code. The lazy imports in the modules'
 * manifests always load together, and 200 extra chunks made commands start 20% slower. This merges the code that loads
 * at startup by its first stage in each thread, and returns null to leave `moduleId` to the default chunking.
 */
export function getChunkName(moduleId: string, context: Rolldown.ChunkingContext): string | null {
  if (context.getModuleInfo(moduleId)?.isEntry || COMPOSITION_ROOT.test(moduleId)) return null;
  const ancestors = listAncestors(moduleId, context);
  const findStage = (stages: Stages): string | undefined =>
    Object.entries(stages).find(([, pattern]) => ancestors.some((id) => pattern.test(id)))?.[0];
  const [mainStage, workerStage] = [findStage(MAIN_THREAD_STAGES), findStage(WORKER_STAGES)];
  if (mainStage || workerStage === 'worker') return [mainStage, workerStage].filter(Boolean).join('-');
  return null;
}
