import { act, screen } from '@testing-library/react';
import { lazy } from 'react';
import { Link, Route, Switch } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { useUrlFilters } from '../page/useUrlFilters';
import { MessagePage } from '../status/MessagePage';
import { renderInSlice } from '../testing';
import { PageBoundary } from './PageBoundary';
import { SliceRouter } from './SliceRouter';

function renderRoutes(Search, options) {
  return renderInSlice(
    <SliceRouter slice="public">
      <Link href="/search">Search</Link>
      <Link href="/signin">Sign in</Link>
      <Link href="/">Home</Link>
      <PageBoundary>
        <Switch>
          <Route path="/">
            <MessagePage title="Welcome" />
          </Route>
          <Route path="/search" component={Search} />
          <Route>Not found</Route>
        </Switch>
      </PageBoundary>
    </SliceRouter>,
    options,
  );
}

test('a page stays until the next has loaded, which then takes the title and focus', async () => {
  let arrive;
  const { user } = renderRoutes(lazy(() => new Promise((resolve) => (arrive = resolve))));

  await user.click(await screen.findByRole('link', { name: 'Search' }));
  expect(screen.getByRole('heading', { name: 'Welcome' })).toBeVisible();

  await act(async () => arrive({ default: () => <MessagePage title="Directory" /> }));
  expect(screen.getByRole('heading', { name: 'Directory' })).toHaveFocus();
  expect(document.title).toBe('Directory · Attestry');
});

test('a first page whose code never arrives does not keep the next from showing', async () => {
  const hung = lazy(() => new Promise(() => {}));
  await act(async () => renderRoutes(hung, { path: '/search' }));
  expect(screen.queryByRole('link')).toBeNull();

  await act(async () => navigate('/'));
  expect(screen.getByRole('heading', { name: 'Welcome' })).toBeVisible();
});

test("another slice's address does not turn this one into a 404", async () => {
  const { user } = renderRoutes(() => null);

  await user.click(await screen.findByRole('link', { name: 'Sign in' }));

  expect(location.pathname).toBe('/signin');
  expect(screen.getByRole('heading', { name: 'Welcome' })).toBeVisible();
});

test('a crash offers Retry, and ends at the next page', async () => {
  const logged = jest.spyOn(console, 'error').mockImplementation(() => {});
  const { user } = renderRoutes(() => {
    throw new Error('Broken');
  });

  await user.click(await screen.findByRole('link', { name: 'Search' }));
  expect(await screen.findByRole('button', { name: 'Retry' })).toBeVisible();

  await user.click(screen.getByRole('link', { name: 'Home' }));
  expect(await screen.findByRole('heading', { name: 'Welcome' })).toBeVisible();
  logged.mockRestore();
});

test('a filter goes in the URL whole, resets the page, and leaves other parameters', async () => {
  function Filtered() {
    const { filters, setFilters } = useUrlFilters({ search: '', page: '1' });
    return <button onClick={() => setFilters({ search: '100%25 a+b&c' })}>{filters.search}</button>;
  }
  const { user } = renderInSlice(
    <SliceRouter slice="public">
      <Filtered />
    </SliceRouter>,
    { path: '/search?page=3&tab=open' },
  );

  await user.click(await screen.findByRole('button'));

  expect(screen.getByRole('button')).toHaveTextContent('100%25 a+b&c');
  expect([...new URLSearchParams(location.search).keys()]).toEqual(['tab', 'search']);
});
