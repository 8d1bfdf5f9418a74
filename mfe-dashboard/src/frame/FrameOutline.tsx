import { Container, Logo, Skeleton, Stack } from '@attestry/ui';
import { styled } from 'styled-components';
import { Bar, Brand, Column, Columns, Folded, Rail } from './layout';

const lineWidths = [64, 150, 130, 120, 104, 150, 112, 120, 96, 104, 88];

const Lines = styled(Stack)`
  padding: var(--space-5) var(--space-6);
`;

const Content = styled(Container)`
  display: grid;
  gap: var(--space-6);
  padding-top: var(--space-10);
`;

/** The frame's shape, which comes in the HTML and stands until the scripts have drawn the real one. */
export function FrameOutline() {
  return (
    <Columns aria-hidden>
      <Rail as="div">
        <Column>
          <Brand>
            <Logo />
          </Brand>
          <Lines gap={5}>
            {lineWidths.map((width, index) => (
              <Skeleton key={index} width={width} height={14} />
            ))}
          </Lines>
        </Column>
      </Rail>
      <div>
        <Bar as="div">
          <Folded>
            <Logo />
          </Folded>
        </Bar>
        <Content>
          <Skeleton width={220} height={34} />
          <Skeleton height={280} />
        </Content>
      </div>
    </Columns>
  );
}
