package misconception

var tune = map[string]float64{"init": 1, "shared": 0.1, "steps": 5000, "maxep": 20, "hidden": 32, "epochs": 6, "rate": 0.2, "drop": 0.5, "rate2": 0.02,
	"thidden": 96, "tepochs": 6, "trate": 0.2, "tdrop": 0.6, "members": 2}
