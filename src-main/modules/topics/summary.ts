import type { Services } from '../../platform/services.ts';
import { foldWord } from '../../shared/search-text.ts';
import { createRendererImageFilter, getStoryRows } from '../stories/views.ts';
import { extractTerms } from './clustering/terms.ts';
import type { TopicSummary } from './model.ts';
import { listFollowedTopicIds } from './queries/follows.ts';
import { getVisibleMembers, type TopicMember } from './queries/members.ts';
import { getCoveredTopicIds } from './queries/own-sources.ts';
import type { TopicCounts } from './queries/ranking.ts';

/** The title is chosen among the first stories of this many outlets. */
const MAX_LEAD_CANDIDATES = 12;

/** `members` are earliest first, and so is the result. */
const getFirstPerOutlet = (members: TopicMember[]): TopicMember[] =>
  [...Map.groupBy(members, ({ site }) => site).values()].flatMap((stories) => stories.slice(0, 1));

/** Returns the story whose headline has most in common with other outlets' headlines. */
export function selectLead(members: TopicMember[]): TopicMember | undefined {
  const titledMembers = members.filter(({ title }) => title !== null);
  const candidates = getFirstPerOutlet(titledMembers).slice(0, MAX_LEAD_CANDIDATES);
  const termSets = candidates.map(({ title }) => new Set(extractTerms(title).map(foldWord)));
  const scores = termSets.map((terms) => {
    const sharedCount = termSets.reduce(
      (sum, other) => sum + (other === terms ? 0 : terms.intersection(other).size),
      0,
    );
    return sharedCount / Math.sqrt(terms.size + 1);
  });
  return candidates[scores.indexOf(Math.max(...scores))] ?? members[0];
}

export function findCoveredTopicIds({ db }: Services, topics: TopicCounts[]): Set<number> {
  const lowestId = topics.reduce(
    (lowest, { firstStoryId }) => Math.min(lowest, firstStoryId),
    Number.MAX_SAFE_INTEGER,
  );
  return getCoveredTopicIds(db, lowestId);
}

/** Computes what is shown of `topics` from their visible stories, so a hidden or deleted story leaves no trace. */
export function summarizeTopics(services: Services, userId: number, topics: TopicCounts[]): TopicSummary[] {
  const membersByTopic = getVisibleMembers(
    services.db,
    topics.map(({ id }) => id),
  );
  const followedIds = new Set(listFollowedTopicIds(services.db, userId));
  const coveredIds = findCoveredTopicIds(services, topics);
  const filterImage = createRendererImageFilter(services);

  return topics.flatMap(({ id, storyCount, outletCount, newOutletCount }) => {
    const members = membersByTopic.get(id) ?? [];
    const leadMember = selectLead(members);
    const [lead] = leadMember ? getStoryRows(services, userId, [leadMember.storyId]) : [];
    if (!lead) return [];
    const illustrated = lead.image ? lead : members.find(({ image }) => filterImage(image));
    return {
      id,
      lead,
      image: illustrated?.image ? { url: illustrated.image, site: illustrated.site } : null,
      storyCount,
      outletCount,
      newOutletCount,
      timeline: getFirstPerOutlet(members).map(({ storyId, site, sourceTitle, title, time }) => ({
        title,
        storyId,
        site,
        sourceTitle,
        time,
      })),
      updatedAt: members.at(-1)?.time ?? lead.seenAt,
      undecidedStoryIds: members
        .filter(({ state }) => state === 'inbox' || state === 'archive')
        .map(({ storyId }) => storyId),
      isCovered: coveredIds.has(id),
      isFollowed: followedIds.has(id),
    };
  });
}
