// Packs the built app with a stub for Electron's binary, and runs the packed CLI under Node. This checks the
// installer's contents, not that Electron starts.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractAll } from '@electron/asar';
import { FuseState, FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import manifest from '../package.json' with { type: 'json' };
import { checkCommand, checkNotices, ROOT, runProgram, createScratchDirectory } from './checks.ts';

/** The marker by which fuses are found in a binary, then their version, their count and their defaults. */
const FUSE_WIRE = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09101100011';

const stubDirectory = createScratchDirectory();
const outputDirectory = createScratchDirectory();
writeFileSync(join(stubDirectory, 'electron'), FUSE_WIRE);
// As in a user's home directory, above the installation. It must not decide the module type of the unpacked files.
writeFileSync(join(outputDirectory, 'package.json'), '{ "type": "commonjs" }');
await runProgram(process.execPath, [
  join(ROOT, 'node_modules/electron-builder/cli.js'),
  '--linux',
  '--dir',
  `-c.electronDist=${stubDirectory}`,
  `-c.directories.output=${outputDirectory}`,
]);
const packedDirectory = join(
  outputDirectory,
  process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`,
);

const fuses = await getCurrentFuseWire(join(packedDirectory, 'copytaster'));
assert.equal(fuses[FuseV1Options.RunAsNode], FuseState.DISABLE);
assert.equal(fuses[FuseV1Options.EnableNodeOptionsEnvironmentVariable], FuseState.DISABLE);
assert.equal(fuses[FuseV1Options.EnableNodeCliInspectArguments], FuseState.DISABLE);
assert.equal(fuses[FuseV1Options.EnableCookieEncryption], FuseState.DISABLE);
assert.equal(fuses[FuseV1Options.OnlyLoadAppFromAsar], FuseState.ENABLE);

const extractedDirectory = createScratchDirectory();
extractAll(join(packedDirectory, 'resources/app.asar'), extractedDirectory);
assert.ok(existsSync(join(extractedDirectory, manifest.main)), `${manifest.main} is not in the package`);
assert.equal(
  JSON.parse(readFileSync(join(extractedDirectory, 'package.json'), 'utf8')).desktopName,
  manifest.desktopName,
);
checkNotices(extractedDirectory);
await checkCommand(join(extractedDirectory, 'dist/main/cli.js'));
// The app loads its threads and renderer from the unpacked files beside the archive.
await checkCommand(join(packedDirectory, 'resources/app.asar.unpacked/dist/main/cli.js'));
console.log('The packed core crawls and serves, and the fuses are set.');
