export const campaignsPath = (dashboardPath: string) => `${dashboardPath}/campaigns`;

export const newCampaignPath = (dashboardPath: string) => `${campaignsPath(dashboardPath)}/new`;

export const campaignPath = (dashboardPath: string, id: string) =>
  `${campaignsPath(dashboardPath)}/${id}`;
