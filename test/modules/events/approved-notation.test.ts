import { expect, test } from 'vitest';
import { findMember, saveDecision } from '../../../src-main/modules/events/queries/records.ts';
import { refreshEvents } from '../../../src-main/modules/events/queries/views.ts';
import { createVettingFixture } from '../../support/vetting.ts';

const FAIR = {
  UID: 'fair',
  SUMMARY: 'Messe',
  DESCRIPTION: '**Eintritt** frei',
  DTSTART: '20260329T000000',
  DTEND: '20260329T235900',
};

test('a re-read reports no change for the notation that 0.3.0 approved, but does for a new text', async () => {
  const app = createVettingFixture();
  // The description differs so that the re-read has a new fingerprint, as it has after an upgrade.
  await app.importCalendar('a', { ...FAIR, DESCRIPTION: undefined });
  const id = app.getEventId('Messe');
  await app.setVerdict('approve', id);
  const { decision } = findMember(app.db, id)!;
  const { details, dates } = decision.seen!;
  const seen = {
    ...decision.seen!,
    details: { ...details, description: FAIR.DESCRIPTION },
    dates: dates.map((date) => ({ ...date, end: date.end! - 60_000, allDay: false })),
  };
  app.db.transaction(() => {
    saveDecision(app.db, id, { ...decision, seen });
    refreshEvents(app.db, [id]);
  });

  await app.importCalendar('a', FAIR);
  expect(app.getStates()).toEqual({ Messe: 'approved' });
  expect(app.listPublished()).toMatchObject([{ description: FAIR.DESCRIPTION, allDay: false }]);
  await app.importCalendar('a', { ...FAIR, DESCRIPTION: '**Eintritt** 5 Euro' });
  expect(app.getStates()).toEqual({ Messe: 'changed' });
});
