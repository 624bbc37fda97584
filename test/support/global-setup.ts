import type { TestProject } from 'vitest/node';
import { ensureBuild } from '../../scripts/build.ts';

/** Tests run the built worker, CLI and renderer. */
export function setup(project: TestProject): void {
  ensureBuild();
  project.onTestsRerun(() => ensureBuild());
}
