import { keyframes, styled } from 'styled-components';

const creep = keyframes`
  from {
    scale: 0 1;
  }
`;

/** It starts late, so that a quick change of slice shows nothing. */
export const LoadingBar = styled.div`
  position: fixed;
  top: 0;
  left: 0;
  z-index: var(--layer-toast);
  width: 90%;
  height: 2px;
  background: var(--brand-text);
  transform-origin: left;
  animation: ${creep} 8s cubic-bezier(0.1, 0.8, 0.2, 1) 200ms backwards;

  @media (prefers-reduced-motion: reduce) {
    animation: ${creep} 400ms step-end !important;
  }
`;
