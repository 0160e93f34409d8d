package desktop

func goalsArea(*host) area { return area{} }
