import { Db, type ExecuteMethod } from './connection.ts';

/** Thrown in the reader for a request that needs the write connection or the writer's in-memory state. */
export class WriterRequiredError extends Error {}

/** The reader's connection. All statements of one synchronous run of code see the same snapshot of the database. */
export class ReadOnlyDb extends Db {
  constructor(file: string) {
    super(file, { readonly: true });
    this.sqlite.pragma('temp_store = memory');
  }

  protected override execute(
    sql: string,
    method: ExecuteMethod,
    params: unknown[],
    pluck?: boolean,
  ): unknown {
    if (!this.sqlite.inTransaction) {
      super.execute('begin', 'run', []);
      queueMicrotask(() => this.sqlite.inTransaction && super.execute('commit', 'run', []));
    }
    return super.execute(sql, method, params, pluck);
  }

  /** Only the writer reports storage faults, so it repeats the request, as it does one that tried to write. */
  protected override translateFailure(error: unknown): unknown {
    return new WriterRequiredError('statement failed on the read-only connection', { cause: error });
  }

  override transaction(): never {
    throw new WriterRequiredError('transaction on the read-only connection');
  }

  override runBatched(): never {
    return this.transaction();
  }
}
