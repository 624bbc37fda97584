import type { ClusteringResult } from './queries/clustering.ts';

export const topicTasks = {
  async clusterDatabase(file: string, now: number, documentSourceIds: number[]): Promise<ClusteringResult> {
    return (await import('./clustering/cluster-database.ts')).clusterDatabase(file, now, documentSourceIds);
  },
};
