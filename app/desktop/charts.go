package desktop

// chartsArea returns the bindings and enums of graphs, behaviours, notes and paper sheets.
func chartsArea(*host) area { return area{} }
