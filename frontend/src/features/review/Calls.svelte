<span hidden></span>
