<script lang="ts">
  const { size }: { size: number } = $props();
</script>

<svg width={size} height={size} viewBox="0 0 32 32" role="img" aria-label="Foothold">
  <rect width="32" height="32" rx="8" fill="#0f766e" />
  <path d="M7 24v-5h6v-5.5h6V8h6v16z" fill="#fff" stroke="#fff" stroke-linejoin="round" />
</svg>
