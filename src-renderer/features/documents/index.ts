import type { Feature } from '../../ui/feature.tsx';
import { DocumentBody } from './DocumentBody.tsx';
import { DocumentPreview } from './DocumentText.tsx';
import { RuleFields } from './RuleFields.tsx';
import { saveRulesDraft } from './rules.ts';

export const documents: Feature = {
  wrappers: { StoryBody: DocumentBody },
  sourceKinds: { document: { Preview: DocumentPreview, Fields: RuleFields, afterSave: saveRulesDraft } },
};
