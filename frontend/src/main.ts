import '@fontsource-variable/atkinson-hyperlegible-next';
import './ui/tokens.css';
import './ui/base.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { withRosterAtHand } from './features/pages/dashboard/opening';
import { refreshStatus } from './shell/status.svelte';
import { leaveCompositionAlone } from './ui/keyboard';
import { attempt } from './ui/toasts.svelte';

leaveCompositionAlone(); // before any screen listens
attempt(() => withRosterAtHand(refreshStatus));
mount(App, { target: document.body });
