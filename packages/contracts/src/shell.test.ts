import { scriptsOfPage } from './shell';

test.each([
  ['/dashboard/acme', 'dashboard'],
  ['/dashboard/acme/portfolio', 'dashboard-portfolio'],
  ['/dashboard/acme/portfolio/s1', 'dashboard-portfolio-one'],
  ['/dashboard/acme/unnamed', 'dashboard'],
  ['/risk-assessment/a1', 'risk-assessment-one'],
  ['/profile/acme', 'profile'],
])('%s preloads the scripts of %s', (path, page) => {
  const pages = [
    'dashboard',
    'dashboard-portfolio',
    'dashboard-portfolio-one',
    'risk-assessment-one',
    'profile',
  ];
  const preloadByPage = Object.fromEntries(pages.map((name) => [name, [`${name}.js`]]));
  expect(scriptsOfPage({ preloadByPage }, path)).toEqual([`${page}.js`]);
});
