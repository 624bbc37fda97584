// oxlint-disable vitest/no-standalone-expect -- the rule takes class methods for code outside a test
import { expect } from 'vitest';
import { getDayStartInstant } from '../../../../src-main/modules/events/model/event.ts';
import type { EventVerdict } from '../../../../src-main/modules/events/model/vetting.ts';
import { listTownEventIds } from '../../../../src-main/modules/events/queries/records.ts';
import { eraseListings } from '../../../../src-main/modules/events/queries/removal.ts';
import {
  acceptDuplicateSuggestions,
  listDuplicateSuggestions,
} from '../../../../src-main/modules/events/suggestions/duplicates.ts';
import {
  acceptVenueSuggestions,
  listVenueSuggestions,
} from '../../../../src-main/modules/events/suggestions/venues.ts';
import { applyEventVerdict, editEvents } from '../../../../src-main/modules/events/vetting/service.ts';
import { DAY, MINUTE } from '../../../../src-main/shared/units.ts';
import {
  checkDates,
  describeDecision,
  importDates,
  isPublished,
  snapshotDates,
  type DateSnapshot,
  type ListedDate,
  type RepeatStep,
} from './repeats-model.ts';
import { START_TIME, type App } from './simulation.ts';

interface UndoEntry {
  undo: number;
  number: number;
  before: DateSnapshot[];
  approvedTexts: string[];
}

/** One sequence of steps. Each operation checks its own outcome against `before`. */
class RepeatsRun {
  listed: ListedDate[] = [];
  nextDay = 0;
  readonly undoStack: UndoEntry[] = [];
  /** The texts of approvals whose undo was refused. */
  readonly keptTexts: string[] = [];
  /** The branches where a date has had a decision of its own. */
  readonly branchesWithExceptions = new Set<string>();
  readonly app: App;

  constructor(app: App) {
    this.app = app;
  }

  async changeCalendar({ action, branch, index, variant }: RepeatStep, before: DateSnapshot[]) {
    const existing = this.listed.filter((date) => date.source === 'library' && date.branch === branch);
    const target = existing[index % existing.length];
    const text = variant % 5 === 0 ? 'Text B' : 'Text A';
    const isNew = action === 'list' && (!target || index % 5 > 0);
    if (isNew) this.listed.push({ source: 'library', branch, day: this.nextDay++, text });
    else if (!target) return;
    else if (action === 'list') target.text = text;
    else if (action === 'drop') this.listed = this.listed.filter((date) => date !== target);
    else if (!this.listed.some(({ source, day }) => source === 'hall' && day === target.day))
      this.listed.push({ source: 'hall', branch, day: target.day });
    await importDates(this.app, action === 'copy' ? 'hall' : 'library', this.listed);

    const after = snapshotDates(this.app);
    for (const { id, publishedText } of before.filter(isPublished))
      expect(after.find((date) => date.id === id)).toMatchObject({ publishedText });
    const others = before.filter((date) => date.branch === branch && date.sources.includes('library'));
    const isUniform = others.every(
      (date) =>
        date.rowId === others[0].rowId &&
        date.text === text &&
        date.price === others[0].price &&
        date.state !== 'changed' &&
        !date.isMissing,
    );
    const isDecided = others[0]?.state !== 'pending' && others.length > 0;
    if (isNew && isUniform && isDecided && !this.branchesWithExceptions.has(branch))
      expect(after.at(-1)).toMatchObject({ state: others[0].state, price: others[0].price });
  }

  decide({ action, variant }: RepeatStep, named: DateSnapshot, before: DateSnapshot[]) {
    const isOneDate = action === 'decideDate';
    const verdict = (isOneDate ? ['approve', 'reject'][variant % 2] : action) as EventVerdict;
    if (isOneDate) this.branchesWithExceptions.add(named.branch);
    const dates = before.filter((date) => (isOneDate ? date === named : date.rowId === named.rowId));
    const { undo } = applyEventVerdict(this.app, this.app.user, {
      ids: [named.id],
      verdict,
      scope: isOneDate ? 'date' : 'row',
    });
    const state = { approve: 'approved', reject: 'rejected', reopen: 'pending' }[verdict as string];
    const isWithdrawal =
      !isOneDate && named.state === 'approved' && (verdict === 'reject' || verdict === 'reopen');
    for (const [index, date] of snapshotDates(this.app).entries()) {
      const previous = before[index];
      if (dates.includes(previous))
        expect(date).toMatchObject(state ? { state } : { snoozedUntil: this.app.clock.now() + DAY });
      else if (!(isWithdrawal && date.branch === named.branch && isPublished(previous)))
        expect(describeDecision(date)).toEqual(describeDecision(previous));
    }
    return {
      undo,
      approvedTexts: verdict === 'approve' ? dates.map(({ branch, text }) => `${branch} ${text}`) : [],
    };
  }

  edit({ action, number, variant }: RepeatStep, named: DateSnapshot, before: DateSnapshot[]) {
    const isOneDate = action === 'editDate';
    const selected = isOneDate ? [named] : [named, before[variant % before.length]];
    const price = `${number} €`;
    if (isOneDate) this.branchesWithExceptions.add(named.branch);
    const { undo } = editEvents(this.app, this.app.user, {
      ids: selected.map(({ id }) => id),
      set: { price },
      scope: isOneDate ? 'date' : 'row',
    });
    const today = getDayStartInstant(this.app.clock.now(), 'Europe/Berlin');
    for (const [index, date] of snapshotDates(this.app).entries()) {
      const previous = before[index];
      const isInRow = !isOneDate && selected.some(({ rowId }) => rowId === previous.rowId);
      const isPublishedWith =
        !isOneDate &&
        isPublished(date) &&
        selected.some(({ branch, state }) => branch === date.branch && state === 'approved');
      if (previous === named || (isInRow && !previous.hasOwnPrice && date.start > today))
        expect(date.price).toBe(price);
      else if (!selected.includes(previous) && (previous.hasOwnPrice || !isPublishedWith))
        expect(date.price).toBe(previous.price);
      expect(date.state).toBe(previous.state);
    }
    return { undo, approvedTexts: [] };
  }

  async undo({ number }: RepeatStep) {
    const entry = this.undoStack.pop();
    if (!entry) return;
    const result = await this.app.undo(entry);
    if ('problem' in result) this.keptTexts.push(...entry.approvedTexts);
    if (entry.number === number - 1)
      expect(snapshotDates(this.app).map(describeDecision)).toEqual(entry.before.map(describeDecision));
  }

  async runStep(step: RepeatStep, before: DateSnapshot[]) {
    const { app } = this;
    const { action, index, number } = step;
    const named = before[index % before.length];
    if (['list', 'copy', 'drop'].includes(action)) return this.changeCalendar(step, before);
    if (action === 'undo') return this.undo(step);
    if (action === 'advanceClock') {
      this.nextDay += 2;
      return app.clock.advance(2 * DAY);
    }
    if (action === 'acceptVenues') {
      await acceptVenueSuggestions(app, app.user, listVenueSuggestions(app, 1));
      const listPublished = (dates: DateSnapshot[]) =>
        new Set(dates.filter(isPublished).map(({ identities }) => identities[0]));
      return expect(listPublished(snapshotDates(app))).toEqual(listPublished(before));
    }
    if (action === 'acceptDuplicates') {
      const pairs = listDuplicateSuggestions(app, 1).flatMap((suggestion) => suggestion.pairs);
      return void this.undoStack.push({
        undo: acceptDuplicateSuggestions(app, app.user, pairs).undo,
        approvedTexts: [],
        number,
        before,
      });
    }
    if (named)
      this.undoStack.push({
        ...(action.startsWith('edit') ? this.edit(step, named, before) : this.decide(step, named, before)),
        number,
        before,
      });
  }
}

export async function runSteps(app: App, steps: RepeatStep[]) {
  app.db.transaction(() => eraseListings(app.db, listTownEventIds(app.db, 1)));
  app.db.run('delete from venues');
  app.clock.advance(START_TIME - app.clock.now());
  const run = new RepeatsRun(app);
  for (const step of steps) {
    app.clock.advance(MINUTE);
    await run.runStep(step, snapshotDates(app));
    checkDates(app, snapshotDates(app), [
      ...run.keptTexts,
      ...run.undoStack.flatMap(({ approvedTexts }) => approvedTexts),
    ]);
  }
}
