/** SQL fragments for a story's annotations and change badges, embedded by other queries. */

/** SQL for the ids of a story and its visible copies, as an annotation on one applies to the group. */
export const getGroupMemberIdsSql = (storyId: string): string => `(select ${storyId} union
  select copy.story_id from queue own cross join queue copy on copy.group_id = own.group_id
  where own.story_id = ${storyId} and copy.story_id not in (select story_id from hidden))`;

/** SQL over a `queue` row: the story was kept, then requeued in the inbox because it changed. */
export const IS_REQUEUED_SQL = `(queue.state = 'inbox' and exists
  (select 1 from comebacks where comebacks.story_id in ${getGroupMemberIdsSql('queue.story_id')}))`;

/** Over a `queue` row: its `StoryBadges`, as JSON. */
export const STORY_BADGES_SQL = `json_object(
  'notes', (select count(*) from notes where notes.story_id in ${getGroupMemberIdsSql('queue.story_id')}),
  'tags', json((select json_group_array(name order by key) from tags where tags.id in
    (select tag_id from taggings where taggings.story_id in ${getGroupMemberIdsSql('queue.story_id')}))),
  'assignee', (select name from assignments join users on users.id = assignments.user_id
    where assignments.story_id in ${getGroupMemberIdsSql('queue.story_id')}),
  'changed', json(iif(exists (select 1 from versions where versions.story_id = queue.story_id), 'true', 'false')),
  'cameBack', json(iif(${IS_REQUEUED_SQL}, 'true', 'false')))`;

/** A story's own notes and tags as one text, for the search index. Null where it has none. */
export const getAnnotationTextSql = (storyId: string): string => `(select group_concat(text, char(10)) from (
  select text from notes where notes.story_id = ${storyId}
  union all select name from taggings cross join tags on tags.id = tag_id where taggings.story_id = ${storyId}))`;
