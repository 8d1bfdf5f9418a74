// The first page for a visitor. Its server renders it too, so its links and search work before any
// script.
import { usePage } from '@attestry/ui';
import { ClosingCall } from './ClosingCall';
import { Features } from './Features';
import { Hero } from './Hero';
import { SearchSection } from './SearchSection';

export default function LandingPage() {
  usePage('Understand third-party cyber risk in minutes');
  return (
    <main>
      <Hero />
      <SearchSection />
      <Features />
      <ClosingCall />
    </main>
  );
}
