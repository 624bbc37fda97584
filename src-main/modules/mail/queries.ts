import { markChanged } from '../../platform/database/changes.ts';
import type { Db } from '../../platform/database/connection.ts';
import type { MailServer } from './model.ts';

export function findMailServer(db: Db): MailServer | undefined {
  return db.get<MailServer>('select host, port, security, username, sender from mail_server');
}

export function saveMailServer(db: Db, server: MailServer): void {
  db.run(
    `replace into mail_server (id, host, port, security, username, sender)
     values (1, :host, :port, :security, :username, :sender)`,
    server,
  );
  markChanged(db, 'channels');
}

export function deleteMailServer(db: Db): void {
  db.run('delete from mail_server');
  markChanged(db, 'channels');
}
