export const tablesWithoutTraces = ['vendors.invited_guests'];
