package web

import "golang.org/x/sys/windows"

// defaultInterface is the index of the default route's interface, or 0.
func defaultInterface() int {
	var index uint32
	if windows.GetBestInterfaceEx(new(windows.SockaddrInet4), &index) != nil {
		return 0
	}
	return int(index)
}
