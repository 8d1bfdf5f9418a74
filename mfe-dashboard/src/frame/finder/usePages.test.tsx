import { memberSession, renderInSlice } from '@attestry/ui/testing';
import { screen } from '@testing-library/react';
import { CompanyContext } from '../../company/useCompany';
import { usePages } from './usePages';

const First = ({ text }) => <output>{usePages(text)[0]?.href}</output>;

test.each(['schedule', 'rubric', 'fields', 'overview'])(
  'finds the %s of My Portfolio',
  async (tab) => {
    renderInSlice(
      <CompanyContext value={memberSession.vendor}>
        <First text={tab} />
      </CompanyContext>,
      { session: memberSession },
    );
    expect(await screen.findByRole('status')).toHaveTextContent(`/portfolio?tab=${tab}`);
  },
);
