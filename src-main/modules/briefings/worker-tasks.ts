import type { Briefing, BriefingFormat } from './model.ts';

export const briefingTasks = {
  async serializeBriefing(briefing: Briefing, format: BriefingFormat): Promise<Uint8Array<ArrayBuffer>> {
    const { serializeBriefing } = await import('./serializers/index.ts');
    return serializeBriefing(briefing, format);
  },
};
