export const getPublisherPath = (site: string): string => `/publishers/${encodeURIComponent(site)}`;
export const getRequestPath = (id: number): string => `/requests/${id}`;
