import type { AnnouncementOptions } from '../../parsers/events/announcement.ts';
import type { AnnouncementFields } from './model.ts';

export const submissionTasks = {
  parseAnnouncement: async (text: string, options: AnnouncementOptions): Promise<AnnouncementFields> =>
    (await import('../../parsers/events/announcement.ts')).parseAnnouncement(text, options),
};
