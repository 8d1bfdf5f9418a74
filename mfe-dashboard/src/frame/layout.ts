// The boxes of the frame, which its outline has too.
import { media } from '@attestry/ui';
import { styled } from 'styled-components';
import { sidebarWidth, withoutSidebar } from '../window/edges';

export const Columns = styled.div`
  display: grid;
  grid-template-columns: ${sidebarWidth}px minmax(0, 1fr);

  ${withoutSidebar} {
    display: block;
  }
`;

export const Rail = styled.aside`
  position: sticky;
  top: 0;
  z-index: calc(var(--layer-bar) + 1);
  height: 100dvh;
  border-right: 1px solid var(--border);

  ${withoutSidebar} {
    display: none;
  }
`;

export const Column = styled.div`
  display: grid;
  grid-template: var(--bar-height) minmax(0, 1fr) auto / minmax(0, 1fr);
  height: 100%;
  background: var(--surface);
`;

export const Brand = styled.span`
  --logo-name-width: 170px;

  display: flex;
  place-self: center start;
  margin-left: var(--space-5);
  text-decoration: none;
`;

export const Bar = styled.header`
  position: sticky;
  top: 0;
  z-index: var(--layer-bar);
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: var(--space-1);
  height: var(--bar-height);
  padding-inline: var(--space-4);
  border-bottom: 1px solid var(--border);
  background: var(--surface);

  ${media.phone} {
    gap: 0;
    padding-inline: var(--space-2);
  }
`;

export const Folded = styled.div`
  --logo-name-width: max(0px, 100vw - 310px);

  display: none;
  align-items: center;
  gap: var(--space-1);
  min-width: 0;
  margin-right: auto;

  /* Short of room, the logo loses whole words, so that the menu button stays in the window. */
  > span:last-child {
    flex-wrap: wrap;
    height: var(--bar-height);
    overflow: hidden;

    /* Its first line takes the whole height. */
    &::before {
      content: '';
      height: 100%;
      margin-right: calc(-1 * var(--space-2));
    }

    > bdi {
      flex: 1 1 0;
    }
  }

  ${withoutSidebar} {
    display: flex;
  }
`;
