//go:build bindings

package desktop

import (
	"reflect"

	"foothold/app"
	"foothold/app/desktop/typescript"
)

const thisBuild = forBindings

func init() {
	writeTypeScript = func() error {
		var all []typescript.Call
		for groupName, group := range everyCall() {
			for name, c := range group {
				all = append(all, typescript.Call{
					Group: groupName, Name: name, Kind: c.kind, Arguments: c.sent(), Result: c.result(),
					DependsOn: c.dependsOn, OfLearner: c.ofLearner,
				})
			}
		}
		return typescript.Write(".", "frontend/src/api/go", all, reflect.TypeFor[app.Change]())
	}
}
