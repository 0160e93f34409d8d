package desktop

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// heapBudget leaves room for the toolkit within the 200 MB that the process may use.
const heapBudget = 145 << 20

// budgetMemory has the collector rest while there is room, since reading courses
// and logs makes brief garbage, and work harder as the budget nears.
func budgetMemory() {
	debug.SetGCPercent(600)
	followHeap(struct{}{})
}

// followHeap runs after every collection. It raises the limit for a job that
// needs more than the budget, which would otherwise be collected without pause.
func followHeap(struct{}) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetMemoryLimit(max(heapBudget, int64(live[0].Value.Uint64())*7/5))
	runtime.AddCleanup(new(*byte), followHeap, struct{}{})
}
