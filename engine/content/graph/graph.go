// Package graph answers questions about concepts that depend on each other.
package graph

import (
	"slices"

	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"
)

// Cycles returns one cycle for each group of nodes that can all reach each
// other. Nodes are numbered from 0, and edges[n] lists those that n points to.
// Each node of a cycle points to the next, and the last to the first. The same
// edges always give the same cycles, in the same order.
func Cycles(edges [][]int) [][]int {
	group := groups(edges)
	walked := make([]bool, len(edges))
	var cycles [][]int
	for node := range edges {
		if walked[group[node]] {
			continue
		}
		walked[group[node]] = true
		if cycle := cycleFrom(node, edges, group); cycle != nil {
			cycles = append(cycles, cycle)
		}
	}
	return cycles
}

// groups numbers the strongly connected components and returns each node's.
func groups(edges [][]int) []int {
	g := simple.NewDirectedGraph()
	for node := range edges {
		g.AddNode(simple.Node(node))
	}
	for from, targets := range edges {
		for _, to := range targets {
			if from != to { // a simple graph panics on a loop
				g.SetEdge(simple.Edge{F: simple.Node(from), T: simple.Node(to)})
			}
		}
	}
	group := make([]int, len(edges))
	for i, component := range topo.TarjanSCC(g) {
		for _, node := range component {
			group[node.ID()] = i
		}
	}
	return group
}

// cycleFrom follows edges within node's group until it meets its own trail.
func cycleFrom(node int, edges [][]int, group []int) []int {
	var trail []int
	step := map[int]int{}
	for {
		next := slices.IndexFunc(edges[node], func(to int) bool { return group[to] == group[node] })
		if next < 0 {
			return nil
		}
		if start, met := step[node]; met {
			return trail[start:]
		}
		step[node] = len(trail)
		trail = append(trail, node)
		node = edges[node][next]
	}
}
