import { ProblemError } from '../../shared/problem.ts';
import type { User } from '../../shared/user.ts';
import type { Db } from './connection.ts';

export function getUser(db: Db, id: number): User {
  const user = db.get<User>('select id, name, role from users where id = ?', id);
  if (!user) throw new ProblemError('notFound');
  return user;
}
