// The build's third-party notices cover packages imported by scripts, but not by a CSS `@import`.
import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/source-serif-4/opsz.css';
import '@fontsource-variable/source-serif-4/opsz-italic.css';
import './ui/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { adoptLaunchToken } from './api/client.ts';
import { App } from './app/App.tsx';
import { preloadLazyComponents } from './ui/lazy.tsx';

adoptLaunchToken();
void preloadLazyComponents();
createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
