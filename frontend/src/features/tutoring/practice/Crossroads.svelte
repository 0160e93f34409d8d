<!-- @component Where practice stops asking, and offers the ways on. -->
<script lang="ts">
  import { CalendarClock, CircleCheck, Footprints, MessageCircleQuestionMark, Trophy } from '@lucide/svelte';
  import { Ending, Errand, keyOf, Stage, type Screen } from '../../../api';
  import Button from '../../../ui/Button.svelte';
  import Onward from './Onward.svelte';
  import OwnQuestion from './OwnQuestion.svelte';
  import type { Session } from './session.svelte';

  const {
    learner,
    screen,
    session,
    onleave,
  }: { learner: string; screen: Screen; session: Session; onleave: () => void } = $props();
  const { concept, stage, stepBack, next } = $derived(screen);

  const endings = $derived({
    [Ending.Mastered]: {
      icon: Trophy,
      title: 'Mastered',
      text: `Well done. You have shown on more than one day that you can do ${concept.name} on your own.`,
    },
    [Ending.MovedOn]: {
      icon: CircleCheck,
      title: 'Ready to move on',
      text: 'Well done. A few questions on another day will show that it has stayed.',
    },
    [Ending.HadARun]: {
      icon: CircleCheck,
      title: 'A good run',
      text: 'Well done. We will come back to this one together.',
    },
    [Ending.Remembered]: { icon: CircleCheck, title: 'Still there', text: 'You have remembered it.' },
    [Ending.Passed]: { icon: CircleCheck, title: 'Good work', text: 'You did that one on your own.' },
    [Ending.Repaired]: {
      icon: CircleCheck,
      title: 'Three in a row',
      text: 'All on your own. You can try one more on another day.',
    },
    [Ending.Resolved]: { icon: CircleCheck, title: 'Sorted out', text: 'That mix-up has stayed away.' },
    [Ending.Missed]: { icon: Footprints, title: 'Good to know', text: 'This is one to work on together.' },
  });

  const advice = $derived(
    screen.guided
      ? 'Look at the lesson again, or come back to it another day.'
      : 'Working through a few together may help.',
  );
  const face = $derived.by(() => {
    switch (stage) {
      case Stage.Done:
        return endings[screen.ending];
      case Stage.Stuck:
        return {
          icon: Footprints,
          title: 'This one is a climb',
          text: stepBack ? `It builds on ${stepBack.name}. A few minutes there may help.` : advice,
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
  <span class={['icon', { won: stage === Stage.Done && screen.ending !== Ending.Missed }]}>
    <face.icon size={asksOwn ? 26 : 40} aria-hidden="true" />
  </span>
  <h2>{face.title}</h2>
  <p class="soft">{face.text}</p>
</div>

{#if asksOwn}<OwnQuestion {screen} {session} />{/if}

{#snippet onward()}
  {#if screen.step > 0}<Onward {learner} {screen} onturn={session.show} {onleave} />{/if}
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
        {[Errand.Review, Errand.Check].includes(screen.errand) ? 'Practise this' : 'Keep practising'}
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
