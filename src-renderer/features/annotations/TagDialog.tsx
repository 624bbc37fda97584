import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type TagChange, getTagKey, parseTagList } from '../../../src-main/modules/annotations/model.ts';
import type { StoryRow } from '../../../src-main/modules/stories/model/story.ts';
import { api, fetchJson } from '../../api/client.ts';
import { useTags } from './tags.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { Checkbox, TextField } from '../../ui/fields.tsx';

/** Further tags are reached by typing a filter. */
const MAX_SUGGESTED_TAGS = 30;
const LAST_TAG_PATTERN = /[^,;]*$/;

const sendTagChanges = (changes: TagChange[]): Promise<{ undo: number }> =>
  fetchJson(api.tags.$post({ json: { changes } }));

export function TagDialog({ stories, onClose }: { stories: StoryRow[]; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { showUndoable } = useFeedback();
  const knownTags = useTags();
  const [inputText, setInputText] = useState('');
  const [choices, setChoices] = useState(new Map<string, boolean>());
  const usesByTag = useMemo(
    () =>
      Map.groupBy(
        stories.flatMap(({ marks }) => marks.tags),
        String,
      ),
    [stories],
  );

  const partialTag = getTagKey(LAST_TAG_PATTERN.exec(inputText)?.[0] ?? '');
  const matchingTags = knownTags
    .filter((name) => getTagKey(name).includes(partialTag))
    .slice(0, MAX_SUGGESTED_TAGS);
  const suggestedTags = [...new Set([...usesByTag.keys(), ...matchingTags, ...choices.keys()])];

  function setTagSelected(name: string, on: boolean): void {
    setChoices(new Map(choices).set(name, on));
    // Removes the filter text, so that it is not saved as a tag.
    if (matchingTags.includes(name)) setInputText(inputText.replace(LAST_TAG_PATTERN, ''));
  }

  async function saveTags(): Promise<void> {
    const ids = stories.map(({ id }) => id);
    const requestedTags = new Map([
      ...choices,
      ...parseTagList(inputText).map((name) => [name, true] as const),
    ]);
    if (requestedTags.size === 0) return;
    const { undo } = await sendTagChanges([...requestedTags].map(([name, on]) => ({ name, ids, on })));
    showUndoable({ message: t('annotations.tagsSaved'), undo });
  }

  return (
    <FormDialog
      title={
        stories.length > 1 ? t('annotations.tagStories', { count: stories.length }) : t('annotations.tags')
      }
      submitLabel={t('annotations.saveTags')}
      onSubmit={saveTags}
      onClose={onClose}
    >
      {stories.length === 1 && <p className="annotations-subject">{stories[0]?.title}</p>}
      <TextField
        label={t('annotations.addTags')}
        hint={t('annotations.tagsHint')}
        value={inputText}
        onChange={setInputText}
        isUnsaved={inputText.trim() !== '' || choices.size > 0}
        autoFocus
      />
      {suggestedTags.length > 0 && (
        <div role="group" aria-label={t('annotations.knownTags')} className="annotations-choices">
          {suggestedTags.map((name) => {
            const taggedCount = usesByTag.get(name)?.length ?? 0;
            const isOnSome = !choices.has(name) && taggedCount > 0 && taggedCount < stories.length;
            return (
              <Checkbox
                key={name}
                isSelected={choices.get(name) ?? taggedCount === stories.length}
                isIndeterminate={isOnSome}
                onChange={(on) => setTagSelected(name, on)}
              >
                {name}
                {isOnSome && <span className="soft">{` ${taggedCount}/${stories.length}`}</span>}
              </Checkbox>
            );
          })}
        </div>
      )}
    </FormDialog>
  );
}
