import type { Command } from 'commander';
import { bindLazyActions } from '../../platform/cli/lazy-actions.ts';
import { parseInteger } from '../../platform/cli/session.ts';

const createAction = bindLazyActions(() => import('./command-actions.ts'));

export function addUploadCommands(program: Command): void {
  const upload = program.command('upload').description('put the published site on a web server by SFTP');
  upload
    .command('set <host>')
    .description('set the server and upload to it; without --key, reads a password')
    .requiredOption('--user <name>', 'the SFTP user name')
    .requiredOption('--directory <path>', 'the directory on the server')
    .option('--port <n>', 'default: 22', parseInteger)
    .option('--key <file>', 'log in with this private key; reads its passphrase if it has one')
    .option('--fingerprint <value>', "confirm the server's host key, as SHA256:…")
    .option('--address <url>', 'where readers find the directory on the web')
    .action(createAction('setUpload'));
  upload
    .command('status')
    .description('show the server, the last success and the last failure')
    .action(createAction('printUploadStatus'));
  upload.command('test').description('test the connection').action(createAction('testUpload'));
  upload.command('run').description('upload now').action(createAction('runUpload'));
  upload
    .command('remove')
    .description('stop uploading, and delete the uploaded files from the server')
    .option('--keep-files', 'contact no server, and leave the files there')
    .action(createAction('unsetUpload'));
  upload
    .command('forget')
    .description('stop trying to delete the files in former directories')
    .action(createAction('forgetFormerTargets'));
}
