import { Option, type Command } from 'commander';
import { ROLES } from '../../shared/user.ts';
import { bindLazyActions } from '../../platform/cli/lazy-actions.ts';

const createLazyAction = bindLazyActions(() => import('./command-actions.ts'));

export function addAccountCommands(program: Command): void {
  const account = program.command('account').description("manage a shared desk's people");
  const createRoleOption = (): Option => new Option('--role <role>', 'what they may do').choices(ROLES);
  account
    .command('setup <email>')
    .description('make this store a shared desk, with its first administrator; reads a password')
    .requiredOption('--name <name>', 'the name that colleagues see')
    .action(createLazyAction('setUpAdministrator'));
  account
    .command('invite <email>')
    .description(
      'add a person, print the link with which they choose a password, and mail it if SMTP is set up',
    )
    .requiredOption('--name <name>', 'the name that colleagues see')
    .addOption(createRoleOption().default('journalist'))
    .option('--url <address>', "the desk's address, with which the link begins (default: desk.url)")
    .action(createLazyAction('printInvitation'));
  account.command('list').description('list the people').action(createLazyAction('printAccounts'));
  account
    .command('change <email>')
    .description("change a person's role, name or address")
    .addOption(createRoleOption())
    .option('--name <name>', 'a new name')
    .option('--email <email>', 'a new e-mail address')
    .action(createLazyAction('editAccount'));
  account
    .command('password <email>')
    .description('read a new password, and sign the person out everywhere')
    .action(createLazyAction('resetPassword'));
  account
    .command('revoke <email>')
    .description("end a person's access at once")
    .action(createLazyAction('revokeUser'));
}
