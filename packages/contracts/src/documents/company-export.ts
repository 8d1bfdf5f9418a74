import { defineEndpoints } from '../endpoint';

export const companyExportEndpoints = defineEndpoints({
  'GET /api/company/export': {
    summary: "Export all of the company's data and files, as a ZIP archive",
    access: 'owner',
    output: 'file',
  },
});
