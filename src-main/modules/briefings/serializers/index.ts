import type { Briefing, BriefingFormat } from '../model.ts';
import { serializeBriefingCsv } from './csv.ts';
import { renderBriefingHtml } from './html.ts';
import { renderBriefingMarkdown } from './markdown.ts';
import { buildOutline } from './outline.ts';

export async function serializeBriefing(
  briefing: Briefing,
  format: BriefingFormat,
): Promise<Uint8Array<ArrayBuffer>> {
  if (format === 'csv') return new TextEncoder().encode(serializeBriefingCsv(briefing));
  const outline = buildOutline(briefing);
  if (format === 'docx') return (await import('./docx.ts')).renderBriefingDocx(outline);
  return new TextEncoder().encode(
    format === 'html' ? renderBriefingHtml(outline) : renderBriefingMarkdown(outline),
  );
}
