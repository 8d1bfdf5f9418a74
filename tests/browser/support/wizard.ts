import { expect } from '@playwright/test';
import { pdfWith } from '../../support/site';

/** The steps of `/create`, as a person does them. Each starts on its own screen. */
export function wizardOn(page, site) {
  const main = page.getByRole('main');
  const press = (name) => main.getByRole('button', { name, exact: true }).click();
  const expectStep = (name) => expect(page.getByRole('heading', { level: 1, name })).toBeVisible();

  return {
    press,
    expectStep,

    /** Takes a `companyForm()`. */
    async fillCompany(company) {
      await main.getByLabel('Email address').fill(company.email);
      await main.getByLabel('Company name').fill(company.companyName);
      await main.getByLabel('Industry').selectOption(company.industry);
      await main.getByLabel('Company size').selectOption(company.companySize);
      await main.getByLabel('Location').fill(company.location);
      await main.getByLabel('Website').fill(company.website);
      await main.getByLabel('Description').fill(company.description);
      await press('Continue');
    },

    async verifyEmail(email) {
      await press('Send Verification Code');
      await main.getByLabel('Verification code').fill(await site.mailbox.nextCode(email));
      await press('Verify Code');
    },

    async addPartners(names) {
      await expectStep('Key Partners');
      for (const [index, name] of names.entries()) {
        if (index > 0) await press('Add Another Partner');
        await main.getByRole('textbox', { name: `Partner ${index + 1}` }).fill(name);
      }
      await press('Continue');
    },

    /** By label, such as "ISO 27001". */
    async chooseFrameworks(labels) {
      await expectStep('Compliance Frameworks');
      for (const name of labels) await main.getByRole('checkbox', { name }).check();
      await press('Continue');
    },

    /** `choose` picks an answer by the question's place, from 0. All 24 end on the result. */
    async answerQuestions(choose = () => 'Yes', { from = 0, to = 24 } = {}) {
      const { domains } = await site.visitor().call('GET /api/questionnaires/:questionnaireId', {
        params: { questionnaireId: 'security_profile' },
      });
      const questions = domains.flatMap((domain) => domain.questions);
      // On a slow machine the countdown could move on between the answer and the press of Next.
      await main.getByLabel('Move on automatically').uncheck();

      for (let place = from; place < to; place++) {
        await main
          .getByRole('radiogroup', { name: questions[place].question })
          .getByRole('radio', { name: choose(place), exact: true })
          .check();
        await press(place % 4 === 3 ? 'Complete Domain' : 'Next');
      }
      if (to === questions.length) await expect(main).toContainText('Assessment Complete!');
    },

    /** `category` is a label or a value. Returns the bytes, and stays on the step. */
    async uploadDocument({
      title = 'Information Security Policy',
      category = 'security_policy',
      fileName = 'security-policy.pdf',
    } = {}) {
      const buffer = Buffer.from(pdfWith([title]));
      await main
        .getByLabel('Document file')
        .setInputFiles({ name: fileName, mimeType: 'application/pdf', buffer });
      await main.getByLabel('Category').selectOption(category);
      await main.getByLabel('Title').fill(title);
      await press('Upload Document');
      await expect(main.getByRole('list', { name: 'Uploaded documents' })).toContainText(title);
      return buffer;
    },

    async readEditCode() {
      await expectStep('Profile Complete');
      return main.getByRole('region', { name: 'Your edit code' }).getByRole('code').innerText();
    },
  };
}

export async function signInWithForm(page, { email, editCode }) {
  const main = page.getByRole('main');
  await main.getByLabel('Email address').fill(email);
  await main.getByLabel('Password', { exact: true }).fill(editCode);
  await main.getByRole('button', { name: 'Sign In' }).click();
}

export async function passAdminGate(page, code) {
  await page.getByLabel('Admin code').fill(code);
  await page.getByRole('button', { name: 'Access Admin Panel' }).click();
}
