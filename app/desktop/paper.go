package desktop

func paperArea(*host) area { return area{} }
