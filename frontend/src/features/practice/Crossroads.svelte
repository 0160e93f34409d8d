<!-- @component Where practice stops asking, and offers the ways on. -->
<script lang="ts">
  import { CalendarClock, CircleCheck, Footprints, MessageCircleQuestionMark, Trophy } from '@lucide/svelte';
  import { Basis, Errand, keyOf, Stage, type Screen } from '../../api';
  import Button from '../../ui/Button.svelte';
  import Onward from '../lesson/Onward.svelte';
  import OwnQuestion from './OwnQuestion.svelte';
  import type { Session } from './session.svelte';

  const {
    learner,
    screen,
    session,
    onleave,
  }: { learner: string; screen: Screen; session: Session; onleave: () => void } = $props();
  const { concept, stage, stepBack, next } = $derived(screen);
  // Go sends an empty one in plain practice, which the generated type does not know.
  const errand = $derived(screen.errand as string);

  const passed: Record<string, [title: string, text: string]> = {
    [Errand.Review]: ['Still there', 'You have remembered it.'],
    [Errand.Check]: ['Good start', 'You could do that one on your own.'],
    [Errand.Repair]: ['Sorted out', 'That is three in a row, on your own.'],
  };

  const face = $derived.by(() => {
    if (stage === Stage.Done && errand) {
      const [title, text] = (screen.passed && passed[errand]) || [
        'Good to know',
        'This is one to work on together.',
      ];
      return { icon: screen.passed ? CircleCheck : Footprints, title, text };
    }
    switch (stage) {
      case Stage.Done:
        return concept.basis === Basis.Provisional
          ? {
              icon: Trophy,
              title: 'All right, every one',
              text: 'There are only a few problems here, so this is worth checking again another day.',
            }
          : {
              icon: Trophy,
              title: 'Mastered',
              text: `Well done. You have shown that you can do ${concept.name} on your own.`,
            };
      case Stage.Stuck:
        return {
          icon: Footprints,
          title: 'This one is a climb',
          text: stepBack
            ? `It builds on ${stepBack.name}. A few minutes there may help.`
            : screen.guided
              ? 'Look at the lesson again, or come back to it another day.'
              : 'Working through a few together may help.',
        };
      case Stage.Exhausted:
        return {
          icon: CalendarClock,
          title: 'That’s all the problems for today',
          text: 'Their answers have been shown, so go on with this another day.',
        };
      default:
        return {
          icon: MessageCircleQuestionMark,
          title: 'Over to your instructor',
          text: 'The course has no problems for this concept.',
        };
    }
  });
  const asksOwn = $derived(stage === Stage.Exhausted || stage === Stage.Unwritten);

  // In a lesson, the way on from a finished step takes the keyboard once it is known.
  function focusFirst(ways: HTMLElement) {
    if (stage === Stage.Stuck || (stage === Stage.Done && !screen.step))
      ways.querySelector('button')?.focus();
  }
</script>

<div class="lead stack">
  <span class={['icon', { won: stage === Stage.Done && (screen.passed || !errand) }]}>
    <face.icon size={asksOwn ? 26 : 40} aria-hidden="true" />
  </span>
  <h2>{face.title}</h2>
  <p class="soft">{face.text}</p>
</div>

{#if asksOwn}<OwnQuestion {screen} {session} />{/if}

{#snippet onward()}
  {#if screen.step > 0}<Onward {learner} {screen} onturn={session.turnTo} {onleave} />{/if}
{/snippet}

<div class="ways" {@attach focusFirst}>
  {#if stage === Stage.Stuck}
    {#if stepBack}<Button look="primary" size="large" onclick={() => session.switchTo(keyOf(stepBack))}>
        Step back to {stepBack.name}
      </Button>{/if}
    <Button look={stepBack ? 'plain' : 'primary'} size="large" onclick={() => session.carryOn(true)}>
      {screen.guided ? 'Go on together' : 'Work together'}
    </Button>
    <Button size="large" onclick={() => session.carryOn(false)}>
      {screen.guided ? 'Try on your own' : 'Keep trying'}
    </Button>
    {@render onward()}
  {:else}
    {@render onward()}
    {#each next.slice(0, asksOwn ? 1 : undefined) as each, i (`${each.course}:${each.id}`)}
      <Button
        look={i === 0 && !asksOwn ? 'primary' : 'plain'}
        size="large"
        onclick={() => session.switchTo(keyOf(each))}
      >
        Go on to {each.name}
      </Button>
    {/each}
    {#if stage === Stage.Done}<Button look="quiet" size="large" onclick={() => session.carryOn(false)}>
        {errand && screen.errand !== Errand.Repair ? 'Practise this' : 'Keep practising'}
      </Button>{/if}
    <Button look={next.length > 0 || screen.step ? 'quiet' : 'plain'} size="large" onclick={onleave}>
      Stop here
    </Button>
  {/if}
</div>

<style>
  .lead {
    align-items: center;
    gap: var(--space-2);
    text-align: center;
  }

  .icon {
    display: flex;
    padding: 0.9em;
    border-radius: 50%;
    background: var(--sunken);
    color: var(--ink-soft);
  }

  .won {
    background: var(--accent);
    box-shadow: 0 0 0 0.6rem var(--accent-wash);
    color: var(--on-accent);
    margin-bottom: var(--space-4);
  }

  h2 {
    font-size: var(--text-2xl);
  }

  .ways {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
  }
</style>
