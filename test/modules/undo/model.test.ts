import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { HOUR, SECOND } from '../../../src-main/shared/units.ts';
import { getStoryCounts } from '../../../src-main/modules/stories/queries/counts.ts';
import { toIdParam, createUserClient, createAnnotationFixture } from '../../support/annotations.ts';
import { createPressRelease } from '../../support/feed-fixture.ts';

const OUTLETS = ['alpha', 'beta', 'gamma', 'delta'];
const TOPICS = [
  createPressRelease(),
  {
    title: 'Library extends its Sunday opening hours',
    summary:
      'Readers may borrow books until nine on Sunday evenings from March, after a petition gathered four thousand signatures.',
  },
];
const STEP_COUNT = 80;

interface VerdictModel {
  state: string;
  verdict: { by: string; at: number; note: string | null; noteVerdict: string | null } | null;
}

/** Park-Miller generator; returns an element of `values`. */
function createPicker(seed: number) {
  let state = seed * 7919;
  return <Value>(values: Value[]): Value =>
    values[(state = (state * 48_271) % 2_147_483_647) % values.length];
}

// Invariants: all copies share one verdict and note, an undo applies exactly where the model still equals the
// action's result, and the briefing has exactly the notes that are current.
test.each([2, 3, 4])(
  'verdicts, notes, copies and undos by two users match the model (seed %i)',
  async (seed) => {
    const pickRandom = createPicker(seed);
    const {
      app,
      publishEntries: publish,
      createBriefing: briefing,
      getAnnotations: annotations,
    } = await createAnnotationFixture(OUTLETS);
    const users = ['Ana', 'Ben'].map((name) => ({
      name,
      api: createUserClient(app, name, 'editor'),
      history: [] as {
        undo: number;
        values: Map<unknown, unknown>;
        key: unknown;
        before: unknown;
        after: unknown;
      }[],
    }));
    const verdicts = new Map<string, VerdictModel>();
    const notes = new Map<number, { topic: string; text: string } | undefined>();
    const unpublished = new Map(TOPICS.map((topic) => [topic, [...OUTLETS]]));
    const getMembers = (title: string) => app.listStories().filter((story) => story.title === title);
    const getNoteTexts = (title: string) =>
      [...notes.values()].flatMap((note) => (note?.topic === title ? note.text : []));
    const outcomes = new Set<string>();

    async function publishCopy(topic: (typeof TOPICS)[number]) {
      const outlet = unpublished.get(topic)!.pop();
      if (outlet) await publish(outlet, { ...topic, date: app.clock.now() - pickRandom([0, 1, 2]) * HOUR });
    }
    for (const topic of TOPICS) {
      await publishCopy(topic);
      verdicts.set(topic.title!, { state: 'inbox', verdict: null });
    }

    for (let step = 0; step < STEP_COUNT; step++) {
      app.clock.advance(SECOND);
      const { name, api, history } = pickRandom(users);
      const topic = pickRandom(TOPICS);
      const title = topic.title!;
      const { id } = pickRandom(getMembers(title));
      const current = verdicts.get(title)!;
      const text = `text${step}x`;
      const recordChange = (
        values: Map<unknown, unknown>,
        key: unknown,
        after: unknown,
        { undo }: { undo: number },
      ) => {
        history.push({ undo, values, key, before: values.get(key), after });
        values.set(key, after);
      };
      const operations = {
        copy: () => publishCopy(topic),
        async verdict() {
          const state = pickRandom(['kept', 'kept', 'spiked', 'inbox'] as const);
          const note = state === 'inbox' ? undefined : pickRandom([text, undefined]);
          const earlier = current.verdict;
          const isCurrent = note !== undefined || (earlier?.noteVerdict === state && earlier.by === name);
          const decided = {
            by: name,
            at: app.clock.now(),
            note: note ?? earlier?.note ?? null,
            noteVerdict: isCurrent ? state : null,
          };
          const verdict = state !== 'inbox' ? decided : earlier?.note ? earlier : null;
          recordChange(
            verdicts,
            title,
            { state, verdict },
            await (await api.stories.verdicts.$post({ json: { ids: [id], state, note } })).json(),
          );
        },
        async deleteVerdictNote() {
          const verdict =
            current.state === 'inbox' ? null : { ...current.verdict, note: null, noteVerdict: null };
          recordChange(
            verdicts,
            title,
            { ...current, verdict },
            await (await api.stories[':id']['verdict-note'].$delete(toIdParam(id))).json(),
          );
        },
        async addNote() {
          const added = await (
            await api.stories[':id'].notes.$post({ ...toIdParam(id), json: { text } })
          ).json();
          recordChange(notes, added.id, { topic: title, text }, added);
        },
        async deleteNote() {
          const noteId = pickRandom([...notes.keys()].filter((key) => notes.get(key)));
          if (noteId)
            recordChange(
              notes,
              noteId,
              undefined,
              await (await api.notes[':id'].$delete(toIdParam(noteId))).json(),
            );
        },
        async undo() {
          const action = history.pop();
          if (!action) return;
          const { values, key, before, after } = action;
          const isNoOp = isDeepStrictEqual(before, after);
          const isConflict = !isNoOp && !isDeepStrictEqual(values.get(key), after);
          const { status } = await api.undo.$post({ json: { undo: action.undo } });
          expect(status, `step ${step}`).toBe(isConflict ? 409 : 200);
          if (!isConflict && !isNoOp) values.set(key, before);
          outcomes.add(isConflict ? 'conflict' : 'undone');
        },
      };
      await operations[
        pickRandom([
          'copy',
          'verdict',
          'verdict',
          'verdict',
          'deleteVerdictNote',
          'addNote',
          'deleteNote',
          'undo',
          'undo',
          'undo',
          'undo',
        ] as const)
      ]();

      for (const [key, expected] of verdicts) {
        for (const member of getMembers(key)) expect(member, `step ${step}`).toMatchObject(expected);
        const { notes: stored } = await annotations(getMembers(key)[0].id);
        expect(stored.map((note) => note.text)).toEqual(getNoteTexts(key));
      }
      const getTitles = (state: string) =>
        [...verdicts.keys()].filter((key) => verdicts.get(key)!.state === state);
      expect(getStoryCounts(app.db)).toMatchObject({
        inbox: getTitles('inbox').length,
        kept: getTitles('kept').length,
      });
      if (getTitles('kept').length === 0) continue;
      const expectedTexts = getTitles('kept').flatMap((key) => {
        const { note, noteVerdict } = verdicts.get(key)!.verdict!;
        return [...(noteVerdict === 'kept' ? [note!] : []), ...getNoteTexts(key)];
      });
      expect(new Set((await (await briefing()).text()).match(/text\d+x/g))).toEqual(new Set(expectedTexts));
    }
    expect(outcomes).toEqual(new Set(['conflict', 'undone']));
  },
);
