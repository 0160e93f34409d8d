package graph_test

import (
	"reflect"
	"slices"
	"testing"

	"foothold/engine/content/graph"
)

func TestEachTangleGivesOneCycle(t *testing.T) {
	for name, c := range map[string]struct{ edges, want [][]int }{
		"no nodes":               {},
		"a diamond":              {edges: [][]int{{}, {0}, {0}, {1, 2, 2}}},
		"a loop":                 {[][]int{{}, {0, 1}}, [][]int{{1}}},
		"a tail into a ring":     {[][]int{{1}, {2}, {3}, {1}}, [][]int{{1, 2, 3}}},
		"two rings, one way":     {[][]int{{2, 1}, {0}, {3}, {2}}, [][]int{{0, 1}, {2, 3}}},
		"two rings with one hub": {[][]int{{1}, {2, 0}, {1}}, [][]int{{1, 2}}},
	} {
		if got := graph.Cycles(c.edges); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestEveryGraphOfFourNodesIsJudgedRightly(t *testing.T) {
	const nodes = 4
	acyclic := 0
	for bits := range 1 << (nodes * nodes) {
		edges := make([][]int, nodes)
		for bit := range nodes * nodes {
			if bits>>bit&1 == 1 {
				edges[bit/nodes] = append(edges[bit/nodes], bit%nodes)
			}
		}
		cycles := graph.Cycles(edges)
		if len(cycles) == 0 {
			acyclic++
		}
		for _, cycle := range cycles {
			for i, from := range cycle {
				if !slices.Contains(edges[from], cycle[(i+1)%len(cycle)]) {
					t.Fatalf("%v is no cycle of %v", cycle, edges)
				}
			}
		}
	}
	if want := 543; acyclic != want { // the number of acyclic digraphs on four labelled nodes
		t.Errorf("%d graphs have no cycle, want %d", acyclic, want)
	}
}
