import { daysToUndoDeletion } from '@attestry/contracts';
import { formatDate, Page, PageHeader, usePage, useShell } from '@attestry/ui';
import { WhatOthersKeep } from '@attestry/widgets';
import { styled } from 'styled-components';

const Prose = styled.div`
  color: var(--text-secondary);
  font-size: 0.9375rem;
  line-height: 1.65;

  h2 {
    margin: var(--space-8) 0 var(--space-2);
    color: var(--text);
    font-size: 1.125rem;
    letter-spacing: -0.014em;
  }

  ul {
    padding-left: var(--space-5);
    list-style: disc;
  }

  li + li,
  p + p {
    margin-top: var(--space-2);
  }

  strong {
    color: var(--text);
  }
`;

export default function PrivacyPage() {
  usePage('Privacy Policy');
  const { operatorName, contactEmail, socialUrl, privacyUpdated } = useShell().site;

  return (
    <Page width="narrow">
      <PageHeader
        title="Privacy Policy"
        description={privacyUpdated && `Last updated ${formatDate(privacyUpdated)}`}
      />
      <Prose>
        <p>
          This page says what this site stores, who can see it, and how to have it removed.
          {operatorName && ` The site is operated by ${operatorName}.`}
        </p>

        <h2>What we store</h2>
        <ul>
          <li>
            <strong>Your account:</strong> your email address and, if you signed up with them, your
            name, your country and how you heard of us. Your password or edit code is stored only as
            a hash.
          </li>
          <li>
            <strong>Your company:</strong> its details, partners, frameworks, questionnaire answers
            and documents.
          </li>
          <li>
            <strong>Assessments:</strong> the contacts you invite, and the answers, comments and
            evidence given.
          </li>
          <li>
            <strong>Messages:</strong> feedback, and requests for a document or for edit access.
          </li>
          <li>
            <strong>Use of the site:</strong> monthly counts of views and downloads, and your
            network address, to limit abuse.
          </li>
        </ul>

        <h2>Who can see it</h2>
        <ul>
          <li>
            <strong>Anyone</strong> can see an approved profile: company details, scores, badges,
            frameworks, partners and public documents. Visitors never see an email address.
          </li>
          <li>
            <strong>Signed-in buyers</strong> also see your contact details, which you can change or
            hide. They can download an on-request document only while you grant it.
          </li>
          <li>
            <strong>The two parties</strong> to an assessment see its answers and evidence. Evidence
            that you submit stays readable by that buyer.
          </li>
          <li>
            <strong>Admins</strong> see profiles and their documents in order to review them, and
            read feedback and edit requests. Their actions are logged.
          </li>
        </ul>

        <h2>How we use it</h2>
        <p>
          We use it to run this service: to show profiles, deliver assessments, and email you codes,
          invitations, reminders and decisions.
        </p>

        <h2>Cookies and browser storage</h2>
        <p>
          Cookies keep you signed in and remember that you have confirmed an address. Your browser
          also holds unfinished forms and your preferences. These pages load nothing from other
          sites, and carry no advertising or analytics.
        </p>

        <h2>Correcting and deleting your data</h2>
        <p>
          You can change your profile and delete documents from your dashboard. Under Export and
          Deletion, an owner can download all of the company’s data and files, or have the company
          deleted. We remove the data within 30 days of a deletion request.
        </p>
        <p>
          The profile is unlisted at once, and an owner can undo the request for{' '}
          {daysToUndoDeletion} days. Then we delete the company’s data and files, the assessments
          that it sent, and the account of each member who belongs to no other company. Assessments
          that it had yet to answer are declined, and their drafts deleted. Backups keep a copy
          until they are replaced.
        </p>

        <h2>What is kept after a deletion</h2>
        <ul>
          <WhatOthersKeep />
        </ul>

        <h2>Contact</h2>
        <p>
          {contactEmail ? (
            <>
              Write to <a href={`mailto:${contactEmail}`}>{contactEmail}</a> with any question or
              request.
            </>
          ) : (
            'Use Provide Feedback, at the foot of this page, for any question or request, and include your email address.'
          )}
        </p>
        {socialUrl && (
          <p>
            You can also find us at{' '}
            <a href={socialUrl} target="_blank" rel="noreferrer">
              {socialUrl.replace(/^https?:\/\//, '')}
            </a>
            .
          </p>
        )}
      </Prose>
    </Page>
  );
}
